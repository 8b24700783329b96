/** The `--vscode` variables exist only in the editor. A browser falls back on its own light or dark scheme. */
export const STYLE = `
:root { color-scheme: light dark; --accent: #2f6fde; --keyword: #7436c4; --literal: #0a7050; --warning: #b06000; }
@media (prefers-color-scheme: dark) {
  :root { --accent: #6ea3ff; --keyword: #c9a2ff; --literal: #6fd3ae; --warning: #f0b050; }
}
:root:has(.vscode-light) { color-scheme: light; }
:root:has(.vscode-dark) { color-scheme: dark; }
body { margin: 0; padding: 0 14px; color: var(--vscode-foreground, CanvasText); font: var(--vscode-font-size, 15px)/1.45 var(--vscode-font-family, system-ui, sans-serif); }
main { max-width: 68em; margin: 0 auto 2em; display: flex; flex-direction: column; container-type: inline-size; --faint: color-mix(in srgb, currentColor 14%, transparent); }
h1 { font-size: 1.6em; order: -2; margin-bottom: 0; }
h1 ~ .caveat { order: -1; }
h2 { font-size: 1.15em; margin: 1em 0 0.5em; }
h3 { font-size: 1em; font-weight: 600; margin: 1.2em 0 0.4em; }
h2, p, .label, .note, summary { overflow-wrap: anywhere; }
section + section { border-top: 1px solid var(--faint); margin-top: 1.2em; }
ul { display: grid; grid-template-columns: minmax(0, 5fr) minmax(3em, 2fr) 3em minmax(0, 2.5fr); gap: 0.3em 0.8em; margin: 0; padding: 0; }
ul > li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center; }
@container (max-width: 34em) {
  ul { grid-template-columns: 1fr 3em auto; row-gap: 0.5em; }
  ul > li { row-gap: 0; }
  .label { grid-column: 1 / -1; }
}
meter { appearance: none; width: 100%; height: 0.7em; background: var(--faint); border-radius: 2px; }
meter::-webkit-meter-bar { height: 0.7em; background: none; border: 0; border-radius: 2px; }
meter::-webkit-meter-optimum-value { background: var(--vscode-charts-blue, var(--accent)); }
meter::-moz-meter-bar { background: var(--accent); }
.figure { text-align: right; font-variant-numeric: tabular-nums; }
.note, .caveat, .comment, .source li::marker { color: var(--vscode-descriptionForeground, color-mix(in srgb, CanvasText 65%, transparent)); }
.warning { border-left: 3px solid var(--vscode-editorWarning-foreground, var(--warning)); padding-left: 0.6em; }
button { font: inherit; padding: 0.1em 0.7em; border: 1px solid var(--vscode-button-border, transparent); border-radius: 2px; cursor: pointer; white-space: nowrap; color: var(--vscode-button-foreground); background: var(--vscode-button-background); }
button:hover { background: var(--vscode-button-hoverBackground); }
:focus-visible { outline: 1px solid var(--vscode-focusBorder, var(--accent)); outline-offset: 2px; }
details { margin-top: 1em; }
summary { cursor: pointer; }
.source { font: 0.87em/1.4 ui-monospace, Consolas, monospace; white-space: pre; tab-size: 4; overflow: auto; max-height: 40em; padding: 0.5em 0 0.5em 4.5em; border: 1px solid var(--faint); }
mark { display: inline-block; min-width: 100%; color: inherit; background: color-mix(in srgb, gold 30%, transparent); }
.keyword { color: var(--keyword); }
.literal { color: var(--literal); }
`;
