import type { ExtensionContext } from 'vscode';
import { addAddMemory } from './commands/addMemory.ts';
import { addCheckSelection } from './commands/checkSelection.ts';
import { addDictionaryCommands } from './commands/dictionaries/dictionaryCommands.ts';
import { addExportFindings } from './commands/exportFindings.ts';
import { addGoToFinding } from './commands/goToFinding.ts';
import { addManual } from './commands/manual.ts';
import { addOpenSample } from './commands/openSample.ts';
import { addSetLanguage } from './commands/setLanguage.ts';
import { addStudyCommands } from './commands/studies/studyCommands.ts';
import { addSuggestAlternatives } from './commands/suggestAlternatives.ts';
import { addDraftCommands } from './commands/translation/draftCommands.ts';
import { addTrainTranslator } from './commands/translation/trainTranslator.ts';
import { Extension } from './context.ts';
import { addAlignmentPanel } from './panels/alignmentPanel.ts';
import { addMemoryPanel } from './panels/memoryPanel.ts';
import { addReportPanel } from './panels/reportPanel.ts';
import { addFindingsView } from './views/findingsView.ts';
import { addShading } from './views/shading.ts';
import { addStatusBar } from './views/statusBar.ts';

let extension: Extension | undefined;

export function activate(context: ExtensionContext): void {
  extension = new Extension(context);
  addStatusBar(extension);
  addFindingsView(extension);
  addShading(extension);
  addReportPanel(extension);
  addAlignmentPanel(extension);
  addMemoryPanel(extension);
  addSuggestAlternatives(extension);
  addAddMemory(extension);
  addDictionaryCommands(extension);
  addTrainTranslator(extension);
  addDraftCommands(extension);
  addGoToFinding(extension);
  addCheckSelection(extension);
  addSetLanguage(extension);
  addExportFindings(extension);
  addManual(extension);
  addOpenSample(extension);
  addStudyCommands(extension);
}

export const deactivate = (): Promise<void> | undefined => extension?.server.stop();
