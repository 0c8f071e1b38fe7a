import { marked } from 'marked';

/** Imports a Markdown manual as HTML, so that no parser is sent to the player. */
export function markdownPlugin() {
  return {
    name: 'markdown',
    transform(source, id) {
      if (!id.endsWith('.md')) return null;
      // Screenshots and links to other pages only make sense in the repository.
      const html = marked
        .parse(source)
        .replace(/<p><img [^>]*><\/p>/g, '')
        .replace(/<a href="[^"]*">(.*?)<\/a>/g, '$1');
      return { code: `export default ${JSON.stringify(html)};`, map: null };
    },
  };
}
