import { CodeAction, window, type TextDocument, type WorkspaceEdit } from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';
import { FILE_CHANGED } from '../language-server/protocol.ts';

/**
 * VS Code drops the version from a code action's edit, and its menu may stay open while the file changes. So each edit
 * is held back until its action is chosen, and handed over only if the document is still the one it was made for.
 */
export function freshEditsOnly(): Pick<Middleware, 'provideCodeActions' | 'resolveCodeAction'> {
  const offered = new WeakMap<CodeAction, { edit?: WorkspaceEdit; document: TextDocument; version: number }>();
  return {
    async provideCodeActions(document, range, context, token, next) {
      const { version } = document;
      const actions = await next(document, range, context, token);
      for (const action of actions ?? []) {
        if (!(action instanceof CodeAction) || action.command || action.disabled) continue;
        offered.set(action, { edit: action.edit, document, version });
        action.edit = undefined;
      }
      return actions;
    },
    async resolveCodeAction(action, token, next) {
      const made = offered.get(action);
      if (!made) return action;
      const isFresh = (): boolean => made.document.version === made.version && !made.document.isClosed;
      const edit = made.edit ?? (isFresh() ? (await next(action, token))?.edit : undefined);
      if (isFresh()) action.edit = edit;
      else void window.showWarningMessage(FILE_CHANGED);
      return action;
    },
  };
}
