import { expect, test } from 'vitest';
import { prepared } from '../../src/store/prepared.ts';

test('a prepared query takes the values and the columns of each call', () => {
  const update = prepared((query, id, changes) => query.updateTable('outbox').set(changes).where('id', '=', id));
  expect(update(1, { attempts: 2 }).compile().parameters).toEqual([2, 1]);
  expect(update(3, { attempts: 4 }).compile().parameters).toEqual([4, 3]);
  expect(update(5, { fault: null, status: 'sent' }).compile()).toMatchObject({
    sql: 'update "outbox" set "fault" = ?, "status" = ? where "id" = ?',
    parameters: [null, 'sent', 5],
  });
});
