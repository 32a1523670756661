import { callTool } from "../engine/tools.ts";

/** No cell of it is safe, so it takes every tool that a position can need. */
const POSITION = {
  text: ["2???????", "????????", "???3????", "????????", "??????2?", "????????"].join("\n"),
  mines: 11,
};

/** Fetches and runs the solver while the player is still finding a position. Its first run is slow. */
export async function rehearse(): Promise<void> {
  try {
    await callTool("mines-position", POSITION.text);
    await callTool("mines-odds", POSITION);
    const { guess } = await callTool("mines-hint", POSITION);
    if (guess) await callTool("mines-guesses", { ...POSITION, cell: guess });
  } catch {
    // A real position would meet the same fault, and name it.
  }
}
