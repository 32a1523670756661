"""What the built-in themes are made of. The build fetches art for the animals and the food."""

ANIMALS = (
    "ant, badger, bat, bear, beaver, butterfly, camel, cat, chicken, cow, crab, crocodile, deer, "
    "dog, dolphin, duck, eagle, elephant, fish, flamingo, fox, frog, giraffe, goat, gorilla, "
    "hedgehog, honeybee, horse, kangaroo, koala, lion, llama, monkey, mouse, octopus, owl, panda, "
    "parrot, peacock, penguin, pig, rabbit, seal, shark, snail, snake, tiger, turtle, whale, zebra"
)

FOOD = (
    "avocado, bacon, bagel, banana, blueberries, bread, broccoli, burrito, butter, candy, carrot, "
    "cherries, chestnut, coconut, cookie, croissant, cucumber, cupcake, doughnut, dumpling, egg, "
    "garlic, grapes, hamburger, hot dog, ice cream, lemon, lollipop, mango, melon, olive, onion, "
    "pancakes, peach, peanuts, pear, pie, pineapple, pizza, popcorn, potato, pretzel, sandwich, "
    "spaghetti, strawberry, sushi, taco, tomato, waffle, watermelon"
)

WORDS = (
    "apple, bell, bird, boat, book, bridge, cake, chair, cloud, coat, dance, door, dream, drum, "
    "farm, fire, flower, forest, garden, gift, hand, hill, honey, house, island, jump, key, kite, "
    "lamp, leaf, milk, moon, music, nest, night, ocean, paper, queen, rain, river, road, sand, "
    "smile, snow, star, sun, train, tree, wind, window"
)

SHAPES = "circle, triangle, square, star, heart, cross, moon, diamond, arrow, drop"

FILLS = "solid, hollow, striped, dotted, checked"


def names(stock: str) -> list[str]:
    return stock.split(", ")
