import type { Locator } from '@playwright/test';
import sharp from 'sharp';

export async function addPhoto(item: Locator, background: string) {
  const picture = sharp({ create: { width: 800, height: 600, channels: 3, background } });
  const file = {
    name: 'IMG_0001.jpg',
    mimeType: 'image/jpeg',
    buffer: await picture.jpeg().toBuffer(),
  };
  await item.locator('input[multiple]').setInputFiles(file);
}
