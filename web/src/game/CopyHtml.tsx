import { Code } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../i18n/analyse.ts';
import { Button } from '../ui/Button.tsx';
import { type Attributes, asFrame, asScript, type ElementName, isServedLocally } from './embed.ts';

interface Props {
  element: ElementName;
  attributes: () => Attributes;
  onCopy: (html: string) => void;
}

/** The two ways to put an element on one's own page. */
export function CopyHtml({ element, attributes, onCopy }: Props): VNode {
  const words = t().exporting;
  return (
    <div class="stack">
      <div>
        <h3 class="field-label">{words.page}</h3>
        <div class="buttons">
          <Button
            icon={Code}
            label={words.copyHtml}
            onClick={() => onCopy(asScript(element, attributes()))}
          />
          <Button
            icon={Code}
            label={words.copyFrame}
            onClick={() => onCopy(asFrame(element, attributes()))}
          />
        </div>
      </div>
      <p class="muted">
        {words.frameUse} {isServedLocally() && words.onlyHere}
      </p>
    </div>
  );
}
