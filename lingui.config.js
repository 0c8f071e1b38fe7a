import { defineConfig } from '@lingui/cli';
import { messageExtractor } from './scripts/message-extractor.js';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: [{ path: 'locales/{locale}', include: ['src'] }],
  formatOptions: { lineNumbers: false, explicitIdAsDefault: true },
  extractors: [messageExtractor],
});
