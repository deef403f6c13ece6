import type { VNode } from 'preact';
import { t } from '../../../i18n/practise.ts';
import { boundTo, Choice } from '../../../ui/Choice.tsx';
import { chosenSide } from '../drills/drill.ts';

export function SideChoice(): VNode {
  return <Choice label={t().common.yourSide} options={t().side} {...boundTo(chosenSide)} />;
}
