import { marked } from 'marked';

/** Imports a Markdown manual as HTML, so that no parser is sent to the player. */
export function markdownPlugin() {
  return {
    name: 'markdown',
    transform(source, id) {
      if (!id.endsWith('.md')) return null;
      // Links to other pages only make sense in the repository.
      const html = marked.parse(source).replace(/<a href="[^"]*">(.*?)<\/a>/g, '$1');
      // Each picture is imported, so that the build copies it and gives its address.
      const parts = html.split(/(?<=<img src=")([^"]*)/);
      const imports = parts.map((path, n) =>
        n % 2 ? `import p${n} from './${path}?no-inline';` : '',
      );
      const joined = parts.map((part, n) => (n % 2 ? `p${n}` : JSON.stringify(part))).join(' + ');
      return { code: `${imports.join('')} export default ${joined};`, map: null };
    },
  };
}
