/** From package.json, through vite.config.js. */
declare const __RELEASE__: { version: string; author: string; homepage?: string };

declare module '*.md' {
  const html: string;
  export default html;
}
