import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { messageExtractor } from './scripts/message-extractor.js';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en'],
  catalogs: [{ path: 'locales/{locale}', include: ['src'] }],
  format: formatter({ lineNumbers: false, explicitIdAsDefault: true }),
  extractors: [messageExtractor],
});
