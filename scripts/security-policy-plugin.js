const policy = [
  "default-src 'self'",
  // Card sets' pictures and sounds are held in memory, and small built-in ones are inlined.
  ...['img-src', 'media-src', 'connect-src'].map((kind) => `${kind} 'self' blob: data:`),
  ...['object-src', 'frame-src', 'base-uri', 'form-action'].map((kind) => `${kind} 'none'`),
].join('; ');

/** The policy is in the page, so it holds on any host. Development needs inline styles. */
export function securityPolicyPlugin() {
  return {
    name: 'security-policy',
    apply: 'build',
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset.*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
      ),
  };
}
