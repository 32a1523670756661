declare module "virtual:engine-manifest" {
  const manifest: import("./workerMessages.ts").EngineManifest;
  export default manifest;
}
