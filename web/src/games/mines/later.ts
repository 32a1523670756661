// What an untouched board does not need. It comes as one file, which useLater.ts fetches.
export { Cursors } from "./board/cursors.tsx";
export { Minimap } from "./board/Minimap.tsx";
export { CoachPanel } from "./coach/CoachPanel.tsx";
export { Figures } from "./Figures.tsx";
