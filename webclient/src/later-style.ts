/** The styles that an ordinary table does without, as index.html names them. */
type Sheet = "later" | "tv" | "study";

const loading = new Map<Sheet, Promise<unknown>>();

function load(sheet: Sheet): Promise<unknown> {
  const href = document.querySelector<HTMLMetaElement>(`meta[name=${sheet}-style]`)?.content;
  const loaded =
    loading.get(sheet) ??
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    }).catch((error: unknown) => {
      loading.delete(sheet);
      throw error;
    });
  loading.set(sheet, loaded);
  return loaded;
}

/** Waits for a script, for the styles that all later parts share, and for any of its own. */
export async function withLaterStyle<Module>(script: Promise<Module>, own: Sheet = "later"): Promise<Module> {
  return (await Promise.all([script, load("later"), load(own)]))[0];
}
