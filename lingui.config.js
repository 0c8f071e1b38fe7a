import { defineConfig } from '@lingui/cli';
import { cardNameExtractor } from './scripts/card-name-extractor.js';
import { poFormat, translatedLanguages } from './scripts/catalogs.js';
import { messageExtractor } from './scripts/message-extractor.js';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', ...translatedLanguages()],
  catalogs: [{ path: 'locales/{locale}', include: ['src', 'cardsets/*/*.txt'] }],
  format: poFormat,
  orderBy: 'origin',
  extractors: [messageExtractor, cardNameExtractor],
});
