#!/usr/bin/env node
// The runner, with the site's copy of the class library.
process.env.GLASSJAR_LIBRARY_FOLDER ??= `${import.meta.dirname}/../site/library`;
await import(new URL("./glassjar.mjs", import.meta.url).href);
