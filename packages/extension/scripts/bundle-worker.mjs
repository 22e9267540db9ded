// Makes one file of the document readers and their libraries. An app's bundler then has only a
// file to deploy: left to bundle them itself, Turbopack takes twice as long and crashes.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { zipSync } from 'fflate';

const READERS = 'knowledge/formats/convert';

/** rst-compiler imports these 18 MB for its renderer, and only its parser is used. */
const withoutRenderers = {
  name: 'without-renderers',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(katex|shiki)$/ }, ({ path }) => ({ path, namespace: 'unused' }));
    onLoad({ filter: /./, namespace: 'unused' }, () => ({
      contents: 'export default {}; export const bundledLanguagesInfo = [];',
    }));
  },
};

/** A PDF in Chinese, Japanese or Korean may only name the map from its codes to characters. */
const MAPS = 'node_modules/pdfjs-dist/cmaps';
const withCharacterMaps = {
  name: 'with-character-maps',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^virtual:character-maps$/ }, ({ path }) => ({ path, namespace: 'maps' }));
    onLoad({ filter: /./, namespace: 'maps' }, () => {
      const files = readdirSync(MAPS).map((name) => [name, readFileSync(`${MAPS}/${name}`)]);
      // A fixed date, so that each build gives the same file.
      return {
        contents: zipSync(Object.fromEntries(files), { mtime: '2000-01-02' }),
        loader: 'base64',
      };
    });
  },
};

/** markdown-it's build sets each field of each token through a helper, at a tenth of a build's CPU. */
const withPlainFields = {
  name: 'with-plain-fields',
  setup({ onLoad }) {
    onLoad({ filter: /markdown-it\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /_defineProperty\(\s*this,(?:\s|\/\*.*?\*\/)*"(\w+)",/gs,
        'this.$1 = (',
      ),
    }));
  },
};

const { metafile } = await build({
  entryPoints: [`src/${READERS}/worker.ts`],
  outfile: 'dist/convert-worker.mjs',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  minify: true,
  metafile: true,
  plugins: [withoutRenderers, withCharacterMaps, withPlainFields],
  banner: {
    js: `// The licences of the libraries in this file are in convert-worker.licenses.txt.
const require = process.getBuiltinModule('module').createRequire(import.meta.url);`,
  },
});
rmSync(`dist/${READERS}`, { recursive: true, force: true });

const folders = Object.keys(metafile.inputs).flatMap(
  (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
);
const notices = [...new Set(folders)].map((folder) => {
  const read = (file) => readFileSync(`${folder}/${file}`, 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`${name}@${version} (${license})`, ...texts.map(read)].join('\n\n');
});
notices.push(`Adobe's character maps (BSD-3-Clause)\n\n${readFileSync(`${MAPS}/LICENSE`)}`);
writeFileSync('dist/convert-worker.licenses.txt', notices.join('\n\n-----\n\n'));
