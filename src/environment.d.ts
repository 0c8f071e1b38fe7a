/** From package.json, through vite.config.js. */
declare const __RELEASE__: { version: string; author: string; homepage?: string };

declare module '*.md' {
  const html: string;
  export default html;
}

/** From scripts/catalogs.js: the address of each translation, by its language's tag. */
declare module 'virtual:catalogs' {
  const addresses: Record<string, string>;
  export default addresses;
}
