'use client';

import { type ReactNode, useState } from 'react';
import type { ClientSetting } from '../lib/client-settings.js';
import { CodeBlock } from './code-block.js';
import { Modal } from './dialog.js';
import { Icon } from './icon.js';
import { IconButton } from './icon-button.js';

interface Props {
  name: string;
  settings: ClientSetting[];
  listsClients: boolean;
}

/** A button that opens the settings for each Copilot client. */
export function Connect({ name, settings, listsClients }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [chosenIndex, setChosenIndex] = useState(0);
  const chosen = settings[chosenIndex];
  if (!chosen) return null;
  const uses = [...new Set(settings.map(({ use }) => use))];

  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Icon name="plug" />
        <span className="button-label">Connect</span>
      </button>
      {isOpen && (
        <Modal className="connect" aria-labelledby="connect-title" onDismiss={() => setOpen(false)}>
          <form method="dialog" className="panel-bar">
            <h2 id="connect-title">Use {name} in Copilot</h2>
            <IconButton type="submit" icon="close" className="quiet" label="Close" />
          </form>
          <div className="connect-body">
            <div className="clients">
              {uses.map((use) => (
                <fieldset key={use}>
                  <legend>{use}</legend>
                  {settings.map(
                    (setting, index) =>
                      setting.use === use && (
                        <label key={setting.client}>
                          <input
                            type="radio"
                            name="client"
                            checked={setting === chosen}
                            onChange={() => setChosenIndex(index)}
                          />
                          {setting.client}
                        </label>
                      ),
                  )}
                </fieldset>
              ))}
            </div>
            <div className="client-setting">
              <h3>{chosen.client}</h3>
              <p>{chosen.advice}</p>
              <CodeBlock key={chosenIndex} label={chosen.place} code={chosen.code} />
              <p className="hint">{chosen.policy}</p>
              {listsClients && (
                <a className="button" href="/clients">
                  Your connected clients
                </a>
              )}
            </div>
          </div>
        </Modal>
      )}
    </>
  );
}
