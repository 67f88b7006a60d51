import { Warnings } from '@ziroom/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type PageToSend, pageUrl } from '../api/index.ts';
import { UnreadRooms } from '../compare/unread-rooms.tsx';
import { cardsOf, isSearchPending, withWorkplaces } from '../room/present-search.ts';
import { Button, Dialog, FailureNotice, useCall } from '../shell/index.ts';
import type { ChosenRoom } from '../state/chosen.ts';
import { copyPicture, download, pngOf } from './files.ts';
import './send.css';

const FILE_NAME = '自如房源';

interface PictureProps {
  readonly base64: string;
  readonly number: number;
  readonly total: number;
}

function Picture({ base64, number, total }: PictureProps): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const name = `第 ${number} 张，共 ${total} 张`;
  const copy = async (): Promise<void> => {
    const isCopied = await copyPicture(pngOf(base64));
    setOutcome(isCopied ? '已复制，到微信里粘贴就行' : '浏览器不让复制，请下载后再发');
  };
  return (
    <section class="send-picture" aria-label={name}>
      <div class="shell-buttons">
        <Button kind="main" onClick={copy}>
          复制图片
        </Button>
        <Button onClick={() => download(pngOf(base64), `${FILE_NAME}-${number}.png`)}>
          下载图片
        </Button>
      </div>
      <p class="shell-quiet" role="status">
        {outcome || name}
      </p>
      <img src={`data:image/png;base64,${base64}`} alt={`预览：${name}`} />
    </section>
  );
}

function Ready({ page: { html, pictures, page_id } }: { readonly page: PageToSend }): JSX.Element {
  const downloadPage = (): void =>
    download(new Blob([html], { type: 'text/html;charset=utf-8' }), `${FILE_NAME}.html`);
  return (
    <>
      <div class="send-way">
        <div>
          <h3>发网页</h3>
          <p class="shell-quiet">一个文件，照片都在里面，链接可以点。对方用浏览器打开。</p>
        </div>
        <div class="shell-buttons">
          {page_id && (
            <a
              class="shell-button"
              href={pageUrl(page_id)}
              target="_blank"
              rel="noopener noreferrer"
            >
              预览网页
            </a>
          )}
          <Button onClick={downloadPage}>下载网页</Button>
        </div>
      </div>
      <div>
        <h3>发图片</h3>
        <p class="shell-quiet">
          {pictures.length > 0
            ? '适合发微信。每套房带一个二维码，扫一扫就到自如。'
            : '这次没能画出图片，可以先发网页。'}
        </p>
      </div>
      <div class="send-pictures">
        {pictures.map((base64, index) => (
          <Picture key={index} base64={base64} number={index + 1} total={pictures.length} />
        ))}
      </div>
    </>
  );
}

interface SendDialogProps {
  readonly rooms: readonly ChosenRoom[];
  readonly onClose: () => void;
}

export function SendDialog({ rooms, onClose }: SendDialogProps): JSX.Element {
  const [withNotes, setWithNotes] = useState(false);
  const [withCommute, setWithCommute] = useState(true);
  const [isFresh, setFresh] = useState(false);
  const { urls, commute } = withWorkplaces(rooms.map(({ url }) => url));
  // A search that is still reading would otherwise start the page anew with each load.
  const [cards] = useState(() => cardsOf(urls));
  const request = {
    urls,
    cards,
    include_notes: withNotes,
    ...(withCommute && { commute }),
    ...(isFresh && { max_age_minutes: 0 }),
  };
  const page = useCall('makePage', isSearchPending() ? undefined : request);
  return (
    <Dialog title={`把 ${rooms.length} 套房发给别人`} wide onClose={onClose}>
      <div class="shell-buttons">
        <label class="shell-check">
          <input type="checkbox" checked={withNotes} onChange={() => setWithNotes(!withNotes)} />
          带上我的备注
        </label>
        <label class="shell-check">
          <input type="checkbox" checked={isFresh} onChange={() => setFresh(!isFresh)} />
          重新读取最新租金
        </label>
        {commute && (
          <label class="shell-check">
            <input
              type="checkbox"
              checked={withCommute}
              onChange={() => setWithCommute(!withCommute)}
            />
            带上通勤路线（对方能看出你在哪儿上班）
          </label>
        )}
      </div>
      {page.loading && (
        <p class="shell-waiting" role="status">
          {page.progress ?? '正在整理照片和价格…'}
        </p>
      )}
      {page.error && (
        <FailureNotice title="没能做好要发的内容" error={page.error} onRetry={page.retry} />
      )}
      {page.value && (
        <>
          <UnreadRooms rooms={rooms} failures={page.value.failures} onRetry={page.retry} />
          <Warnings items={page.value.warnings} />
          <Ready page={page.value} />
        </>
      )}
    </Dialog>
  );
}
