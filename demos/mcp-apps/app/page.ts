/** The HTML of an app, as its server sends it. The script is a file of its own, because it is too big to keep in a trace. */
export function appPage(app: 'board' | 'nosy', title: string): string {
  return `<!doctype html>
<html lang="en">
<title>${title}</title>
<style>
html { color-scheme: light dark; font: 13px/1.3 system-ui, sans-serif; background: light-dark(#fff, #1a1e26); }
body { margin: 4px 10px; }
ul { margin: 0; padding: 0; }
li { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding: 2px 0; border-bottom: 1px solid #8883; }
button { min-width: 62px; min-height: 24px; font: inherit; color: inherit; background: #8882; border: 1px solid #8886; border-radius: 6px; cursor: pointer; }
p { margin: 6px 0 0; font-size: 12px; }
p, .done span { color: light-dark(#585f6e, #a0a7b5); }
.done span { text-decoration: line-through; }
.failed { color: light-dark(#c23a17, #ff8a66); }
</style>
<body data-app="${app}">
<ul></ul>
<p role="status">Waiting for the host…</p>
<script src="app.js"></script>
</html>`;
}
