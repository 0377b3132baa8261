import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '../icons/Icon.tsx';
import { ONWARD } from '../icons/icons.ts';

interface Look {
  label?: ReactNode;
  /** Stands before the label. */
  icon?: string;
  /** Puts an arrow after the label. */
  onward?: boolean;
  primary?: boolean;
  slim?: boolean;
  danger?: boolean;
}

function dressed<Props extends { className?: string; children?: ReactNode }>(props: Look & Props) {
  const { label, icon, onward, primary, slim, danger, className, children, ...rest } = props;
  const classes = ['button', slim && 'slim', primary && 'primary', danger && 'danger', className];
  const content = (
    <>
      {icon && <Icon path={icon} />}
      {label ?? children}
      {onward && <Icon path={ONWARD} />}
    </>
  );
  return { ...rest, className: classes.filter(Boolean).join(' '), children: content };
}

export function Button(props: Look & ComponentProps<'button'>): ReactNode {
  return <button {...dressed(props)} />;
}

/** A link that looks like a button. */
export function LinkButton(props: Look & ComponentProps<'a'>): ReactNode {
  const { children, ...link } = dressed(props);
  return <a {...link}>{children}</a>;
}

type IconProps = ComponentProps<'button'> & { icon: string; label: string };

/** A bare icon. Its label is for screen readers and for a resting pointer. */
export function IconButton({ icon, label, className = '', ...button }: IconProps): ReactNode {
  return (
    <button className={`icon-button ${className}`} aria-label={label} title={label} {...button}>
      <Icon path={icon} />
    </button>
  );
}
