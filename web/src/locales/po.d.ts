declare module "*.po?pseudo" {
  const messages: import("@lingui/core").Messages;
  export default messages;
}
