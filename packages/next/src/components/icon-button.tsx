import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from './icon.js';

interface Props extends ComponentProps<'button'> {
  icon: IconName;
  /** What a screen reader says, and a pointer's tooltip. */
  label: string;
}

export function IconButton({ icon, label, className = 'quiet small', ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      className={`button square ${className}`}
      aria-label={label}
      title={label}
      {...props}
    >
      <Icon name={icon} />
    </button>
  );
}
