from tilenook.cli import main

main()
