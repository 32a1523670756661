import { Store, useStore } from "../../lib/store.ts";
import { language } from "../../ui/language/i18n.ts";
import { type Measured, measured } from "./typesetting.ts";

const SAMPLE_PX = 100;

function newMeasurer(): (text: string) => Measured {
  let pen: CanvasRenderingContext2D | null = null;
  const known = new Map<string, Measured>();
  return (text) => {
    // A table of pictures measures nothing, so it need not wait for a canvas.
    pen ??= document.createElement("canvas").getContext("2d");
    // The weight is that of .face-text.
    if (pen && known.size === 0)
      pen.font = `600 ${SAMPLE_PX}px ${getComputedStyle(document.body).fontFamily}`;
    const widthOf = (word: string) => (pen ? pen.measureText(word).width / SAMPLE_PX : word.length);
    if (!known.has(text)) known.set(text, measured(text, widthOf));
    return known.get(text) as Measured;
  };
}

const measurer = new Store(newMeasurer());
const measureAgain = () => measurer.set(newMeasurer());
// Safari does not always send the event.
document.fonts.addEventListener("loadingdone", measureAgain);
void document.fonts.ready.then(measureAgain);
language.subscribe(measureAgain);

/** Gives a function that measures a card's text. It is a new one for a new font or language. */
export const useMeasure = () => useStore(measurer);
