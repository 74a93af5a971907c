// Writes a Brotli copy beside each compressible file: `node scripts/compress-site.js dist`.
// This is slow, so it is apart from finish-site.js, which the tests run several times.
import { readFile, readdir, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

const site = process.argv[2];
const names = (await readdir(site)).filter((name) => ![".br", ".png", ".woff2"].includes(extname(name)));

await Promise.all(
  names.map(async (name) => {
    const compressed = await promisify(brotliCompress)(await readFile(join(site, name)));
    await writeFile(join(site, `${name}.br`), compressed);
  }),
);
