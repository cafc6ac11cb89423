import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  // The server swaps this placeholder for a fresh nonce in every response.
  html: { cspNonce: '__CSP_NONCE__' },
  build: {
    outDir: '../dist/frontend',
    emptyOutDir: true,
    // The content security policy refuses fonts inlined as data: URLs.
    assetsInlineLimit: 0,
    // The first screen's scripts list every other script's name, for preloading.
    rolldownOptions: { output: { chunkFileNames: 'assets/[hash].js' } },
  },
  // By default `npm run dev` would serve any file of the project, its data folder among them.
  server: { fs: { allow: ['.', '../common', '../node_modules'] } },
});
