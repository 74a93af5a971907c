// Writes a Brotli and a gzip copy beside each compressible file: `node scripts/compress-site.js dist`.
// This is slow, so it is apart from finish-site.js, which the tests run several times.
import { readFile, readdir, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

const site = process.argv[2];
const names = (await readdir(site)).filter((name) => ![".br", ".gz", ".png", ".woff2"].includes(extname(name)));

await Promise.all(
  names.map(async (name) => {
    const contents = await readFile(join(site, name));
    await writeFile(join(site, `${name}.br`), await promisify(brotliCompress)(contents));
    await writeFile(join(site, `${name}.gz`), await promisify(gzip)(contents, { level: 9 }));
  }),
);
