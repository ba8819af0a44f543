import type { Page } from "playwright-core";

interface Screens {
  tv: Buffer;
  phones: [left: Buffer, right: Buffer];
  below: Buffer[];
}

const STYLE = `
  body { margin: 0; padding: 28px; background: radial-gradient(at 50% 30%, #4b3f92, #14122e); }
  div { display: flex; gap: 24px; align-items: center; justify-content: center; }
  div + div { margin-top: 24px; }
  img { min-width: 0; flex: 1 1 0; border: 6px solid #08070f; border-radius: 12px; box-shadow: 0 8px 24px #0008; }
  .phone { flex: 0 0 250px; border-width: 8px; border-radius: 28px; }`;

/** A TV between two phones, over a row of smaller ones. */
export async function collage(page: Page, { tv, phones, below }: Screens): Promise<Buffer> {
  const image = (jpeg: Buffer, kind = "tv") =>
    `<img class="${kind}" src="data:image/jpeg;base64,${jpeg.toString("base64")}">`;
  const [left, right] = phones.map((phone) => image(phone, "phone"));
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1600, height: 600 });
  await page.setContent(`<style>${STYLE}</style>
    <div>${left}${image(tv)}${right}</div><div>${below.map((it) => image(it)).join("")}</div>`);
  return page.screenshot({ type: "jpeg", quality: 85, fullPage: true });
}
