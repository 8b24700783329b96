/** LSP sends decoded text, so the server hears of a document's encoding as one of its settings. */
import { workspace, type ConfigurationScope, type Disposable, type TextDocument } from 'vscode';
import {
  DidChangeConfigurationNotification,
  type LanguageClient,
  type WorkspaceMiddleware,
} from 'vscode-languageclient/node';

const ifLegacy = (encoding: string | undefined): string | undefined =>
  encoding?.startsWith('utf') ? undefined : encoding;

/** What `files.encoding` says of files that are not Unicode, if anything. */
export function declaredEncoding(scope: ConfigurationScope | undefined): string | undefined {
  return ifLegacy(workspace.getConfiguration('files', scope).get<string>('encoding'));
}

const reported = new WeakMap<TextDocument, string>();

function encodingAt(uri: string | undefined): string | undefined {
  const document = workspace.textDocuments.find((open) => open.uri.toString() === uri);
  if (document) reported.set(document, document.encoding);
  return ifLegacy(document?.encoding) ?? declaredEncoding(document);
}

export const withEncoding: WorkspaceMiddleware['configuration'] = async (params, token, next) => {
  const sections = await next(params, token);
  if (!Array.isArray(sections)) return sections;
  return sections.map((section, at) => ({ ...section, encoding: encodingAt(params.items[at].scopeUri) }));
};

export function reportEncodingChanges(client: LanguageClient): Disposable {
  return workspace.onDidChangeTextDocument(({ document }) => {
    const isNew = reported.has(document) && reported.get(document) !== document.encoding;
    if (isNew && client.isRunning())
      void client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
  });
}
