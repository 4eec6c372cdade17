// Draws the static board's icons from icon.svg. Usage: node icons.js protocol/web/wasm/site

import { readFileSync } from "node:fs";
import path from "node:path";
import { startBrowser } from "../site.js";

const drawing = readFileSync(
  new URL("../../../protocol/web/page/icon.svg", import.meta.url),
  "utf8",
);
const [, background] = drawing.match(/fill="(#\w+)"/);

const browser = await startBrowser();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin lets a phone crop the icon to its own shape.
  await page.setContent(`<body style="margin: 10vw; background: ${background}">${drawing}`);
  await page.screenshot({ path: path.join(process.argv[2], `icon_${size}.png`) });
}
await browser.close();
