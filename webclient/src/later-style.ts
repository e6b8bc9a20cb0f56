/** The styles that an ordinary table does without, as index.html names them. */
type Sheet = "later" | "tv" | "study";

const loading = new Map<Sheet, Promise<unknown>>();

/** Each link goes beside the element that names it, so the styles keep their order whichever comes first. */
function link(sheet: Sheet): Promise<unknown> {
  const named = document.querySelector<HTMLMetaElement>(`meta[name=${sheet}-style]`);
  return new Promise((onload, onerror) => {
    const href = named?.content;
    named?.after(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

function load(sheet: Sheet): Promise<unknown> {
  const loaded = loading.get(sheet) ?? link(sheet);
  loading.set(sheet, loaded);
  loaded.catch(() => loading.delete(sheet));
  return loaded;
}

/** Waits for a script, for the styles that all later parts share, and for any of its own. */
export async function withLaterStyle<Module>(script: Promise<Module>, own: Sheet = "later"): Promise<Module> {
  return (await Promise.all([script, load("later"), load(own)]))[0];
}
