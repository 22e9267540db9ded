'use client';

import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { useMedia } from '../lib/use-media.js';
import { Modal } from './dialog.js';
import { IconButton } from './icon-button.js';

const useIsOpen = create(() => false);

export const closeDrawer = (): void => useIsOpen.setState(false);

/** Its child is a column on a wide screen, and on a narrow one waits for the header's button. */
export function Drawer({ children }: { children: ReactNode }): ReactNode {
  const isOpen = useIsOpen();
  const isWide = useMedia('(width >= 56rem)');
  useEffect(() => {
    if (isWide) closeDrawer();
  }, [isWide]);
  if (isWide) return children;
  return (
    isOpen && (
      <Modal className="drawer" aria-label="Conversations" onDismiss={closeDrawer}>
        {children}
      </Modal>
    )
  );
}

export function DrawerButton(): ReactNode {
  return (
    <IconButton
      icon="menu"
      className="quiet narrow-only"
      label="Conversations"
      aria-haspopup="dialog"
      onClick={() => useIsOpen.setState(true)}
    />
  );
}
