declare module "virtual:engine-manifest" {
  const manifest: import("./workerMessages.ts").EngineManifest;
  export default manifest;
}

declare module "*/bootChoices.ts?early" {
  export const bootChoices: typeof import("./bootChoices.ts").bootChoices;
}
