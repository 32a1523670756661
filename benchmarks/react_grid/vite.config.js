const installed = (name) => new URL(`../../web/node_modules/${name}`, import.meta.url).pathname;

export default {
  resolve: { alias: { react: installed("react"), "react-dom": installed("react-dom") } },
};
