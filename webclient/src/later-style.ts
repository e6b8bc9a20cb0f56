let loading: Promise<unknown> | undefined;

function load(): Promise<unknown> {
  const href = document.querySelector<HTMLMetaElement>("meta[name=later-style]")?.content;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Waits for a script, and for the styles that an ordinary table does without. */
export async function withLaterStyle<Module>(script: Promise<Module>): Promise<Module> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return (await Promise.all([script, loading]))[0];
}
