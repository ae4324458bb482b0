import { Button } from '@parlour/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { download } from '../../platform/sharing.ts';
import { askWorker } from '../../platform/worker.ts';
import { reportNotLoaded } from '../../shell/notices.tsx';
import { ProgressBar } from '../../shell/progress-bar.tsx';
import { portalText } from '../../shell/text.ts';
import { fileNameOf } from '../lists/write-list.ts';
import type { Worksheet } from './write-workbook.ts';

const t = portalText('reports');

interface ExportButtonProps {
  /** What the file is named after. */
  readonly name: string;
  readonly getSheets: () => readonly Worksheet[] | Promise<readonly Worksheet[]>;
}

/** The library writes a workbook in one go, which for years of marks would freeze the page. */
function writeInWorker(sheets: readonly Worksheet[]): Promise<Blob> {
  const worker = new Worker(new URL('./write-workbook.worker.ts', import.meta.url), {
    type: 'module',
  });
  return askWorker('saving', worker, sheets);
}

/** Downloads some sheets as an Excel file, with a progress bar if that takes a while. */
export function ExportButton({ name, getSheets }: ExportButtonProps): ReactNode {
  const [isWorking, setWorking] = useState(false);

  async function exportSheets(): Promise<void> {
    if (isWorking) return;
    setWorking(true);
    try {
      const file = await writeInWorker(await getSheets());
      download(`${fileNameOf(name)}.xlsx`, file.type, file);
    } catch {
      reportNotLoaded();
    }
    setWorking(false);
  }

  return (
    <>
      <Button aria-disabled={isWorking} onClick={() => void exportSheets()}>
        <Download size={18} />
        <span>{t('export')}</span>
      </Button>
      {isWorking && <ProgressBar inRow />}
    </>
  );
}
