/** The address of a second entry of the bundle: see vite.config.mjs. */
declare module '*?entry' {
  const url: string;
  export default url;
}
