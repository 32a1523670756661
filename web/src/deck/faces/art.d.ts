declare module "virtual:card-art" {
  const drawings: Record<string, string>;
  export default drawings;
}
