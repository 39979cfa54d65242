// Serves a built site on loopback, from a sub-path as a real host might.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = process.env.GEMFALL_SITE ?? join(ROOT, "dist/web");
/** The name of the folder that holds the release's scripts and wasm. */
export const RELEASE = readdirSync(SITE).find((name) => /^[0-9a-f]{12}$/.test(name));

const BASE = "/games/gemfall/";
const TYPES = {
  ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml",
  ".png": "image/png", ".webmanifest": "application/manifest+json",
};

export const contentType = (file) => TYPES[extname(file)] ?? "text/plain";

/** The size of these files of the site, gzipped one by one. */
export function gzippedBytes(files) {
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name)), { level: 9 }).length, 0);
}

/** Also the large icon and the licences, which a visit does not fetch. */
export const ALL_FILES = readdirSync(SITE, { recursive: true }).filter((name) => extname(name));

export const isLate = (file) => /\/late(\.wasm|-)/.test(file);

/** `folder` may be changed while it serves, and `intercept(file, response)` may answer by returning true. */
export async function serve() {
  const site = { folder: SITE, intercept: () => false, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const file = pathname.slice(BASE.length) || "index.html";
    site.requests.push(file);
    if (await site.intercept(file, response)) return;
    const bytes = pathname.startsWith(BASE) && (await readFile(join(site.folder, file)).catch(() => null));
    // Cached as eagerly as by the usual static hosts.
    const headers = { "Content-Type": contentType(file), "Cache-Control": "max-age=600" };
    if (bytes) response.writeHead(200, headers).end(bytes);
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
