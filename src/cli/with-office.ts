import { type Office, openOffice } from '../referee/office.ts';

export async function withOffice<T>(home: string, work: (office: Office) => T | Promise<T>): Promise<T> {
  const office = await openOffice(home);
  try {
    return await work(office);
  } finally {
    office.store.close();
  }
}
