import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isRefused } from "../../../shared/refusal.ts";
import { download } from "../../parts/download.ts";
import { pageFault } from "../../net/api.ts";
import { Alert } from "../../parts/ask.tsx";
import { spendTap } from "../../parts/double-tap.ts";
import { useLoaded } from "../../parts/hooks.ts";
import { paintPicture } from "./picture/picture.ts";
import type { Told } from "./tell.ts";
import { words } from "./words.ts";

/** The picture is painted beforehand, since a share sheet opens only straight from a press. */
export function SavePicture({ told }: { told: Told }): JSX.Element {
  const file = useLoaded(() => paintPicture(told).catch(pageFault), [told]);
  const [isSaved, setSaved] = useState(false);
  if (isRefused(file)) return <Alert refusal={file.refusal} />;

  const canShare = !!file && "canShare" in navigator && navigator.canShare({ files: [file] });
  async function save(picture: File): Promise<void> {
    if (canShare && (await offer(picture))) return;
    download(picture.name, picture.type, picture);
    setSaved(true);
  }
  return (
    <>
      <button
        type="button"
        class="main"
        aria-busy={!file}
        aria-disabled={!file}
        onClick={() => file && void save(file)}
      >
        {canShare ? words.share : words.save}
      </button>
      {file && isSaved && <Saved file={file} />}
    </>
  );
}

/** Whether the share sheet opened, whatever was then chosen in it. */
function offer(picture: File): Promise<boolean> {
  spendTap();
  return navigator.share({ files: [picture] }).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

/** It is shown too: on an iPhone a download goes to the files, and a held picture to the photos. */
function Saved({ file }: { file: File }): JSX.Element {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return (
    <>
      <p class="hint" role="status">
        {words.saved}
      </p>
      {url && <img src={url} alt={words.picture} />}
    </>
  );
}
