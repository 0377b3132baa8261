import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { showCamera } from '../../../platform/images/viewfinder.ts';
import { saveMedia } from '../../../stores/library/media.ts';
import { useListener } from '../../../ui/frame/listening.ts';
import { Icon } from '../../../ui/icons/Icon.tsx';
import { CAMERA, COPY, IMAGE } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { FieldError } from '../../../ui/widgets/FieldError.tsx';
import { FileButton } from '../../../ui/widgets/FileButton.tsx';
import { isPhotoFile, photoFrom } from './photos.ts';
import './media.css';

/** Word puts a picture of copied text on the clipboard too, and that picture would be the answer. */
const isCopiedText = (types: readonly string[]): boolean =>
  types.includes('text/plain') && (types.includes('text/html') || types.includes('text/rtf'));

function Camera({
  onShot,
  onFail,
}: {
  onShot: (video: HTMLVideoElement) => void;
  onFail: () => void;
}): ReactNode {
  const text = useText().media;
  const video = useRef<HTMLVideoElement>(null);
  const [ready, setReady] = useState(false);
  const fail = useEffectEvent(onFail);
  useEffect(() => {
    const showing = new AbortController();
    if (video.current) showCamera(video.current, showing.signal).catch(() => fail());
    return () => showing.abort();
  }, []);
  return (
    <>
      <video
        ref={video}
        className="camera"
        autoPlay
        muted
        playsInline
        onPlaying={() => setReady(true)}
      />
      <Button
        primary
        icon={CAMERA}
        label={text.shoot}
        aria-disabled={!ready}
        onClick={() => ready && video.current && onShot(video.current)}
      />
    </>
  );
}

/** The ways to a photo: the camera, a file and the clipboard. `onPhoto` gets its id once it is stored. */
export function PhotoButtons({ onPhoto }: { onPhoto: (id: string) => void }): ReactNode {
  const text = useText().media;
  const [filming, setFilming] = useState(false);
  const [fault, setFault] = useState('');

  async function take(source: Blob | HTMLVideoElement): Promise<void> {
    const photo = await photoFrom(source);
    if (typeof photo === 'string') return setFault(text.photoFault[photo]);
    setFilming(false);
    const id = await saveMedia(photo.url);
    if (id) onPhoto(id);
    else setFault(text.notSaved);
  }

  async function readClipboard(): Promise<void> {
    try {
      const [item] = await navigator.clipboard.read();
      const type = item?.types.find((each) => each.startsWith('image/'));
      if (item && type && !isCopiedText(item.types)) await take(await item.getType(type));
      else setFault(text.nothingCopied);
    } catch {
      setFault(text.nothingCopied);
    }
  }

  function receive(event: ClipboardEvent | DragEvent): void {
    const data = 'clipboardData' in event ? event.clipboardData : event.dataTransfer;
    if (event.type === 'paste' ? isCopiedText(data?.types ?? []) : !data?.types.includes('Files'))
      return;
    // The screen behind would make a new word of it.
    event.stopPropagation();
    if (event.type !== 'paste') event.preventDefault();
    const file = [...(data?.files ?? [])].find(isPhotoFile);
    if (file) void take(file);
  }
  useListener(['paste', 'dragover', 'drop'], receive, { capture: true });

  function fail(): void {
    setFilming(false);
    setFault(text.noCamera);
  }

  return (
    <>
      <div className="buttons photo-buttons">
        <Button
          icon={CAMERA}
          label={text.camera}
          aria-pressed={filming}
          onClick={() => {
            setFault('');
            setFilming(!filming);
          }}
        />
        <FileButton accept="image/*" onFile={(file) => void take(file)}>
          <Icon path={IMAGE} />
          {text.choosePhoto}
        </FileButton>
        <Button icon={COPY} label={text.paste} onClick={() => void readClipboard()} />
      </div>
      <FieldError>{fault}</FieldError>
      {filming && <Camera onShot={(video) => void take(video)} onFail={fail} />}
    </>
  );
}
