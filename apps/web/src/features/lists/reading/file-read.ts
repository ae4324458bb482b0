/** The text of a file, or of one sheet of a workbook. */
export interface Sheet {
  readonly name: string;
  readonly text: string;
}

export type FileError =
  | 'too-large'
  | 'unpacks-too-large'
  | 'empty'
  | 'damaged'
  | 'not-a-workbook'
  | 'other-spreadsheet'
  | 'document'
  | 'picture'
  | 'backup'
  | 'not-text'
  | 'unreadable';

export type FileRead =
  | { readonly ok: true; readonly sheets: readonly Sheet[] }
  | { readonly ok: false; readonly error: FileError };
