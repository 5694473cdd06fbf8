import Fastify from 'fastify';
import Libsql from 'libsql';

/** The baseline for the hub: each body goes to SQLite as it came, in a commit as durable as the hub's. */

const [file = '', type = ''] = process.argv.slice(2);
const sqlite = new Libsql(file);
sqlite.exec('pragma journal_mode = wal; pragma synchronous = full; create table bodies (bytes blob)');
const insert = sqlite.prepare('insert into bodies values (?)');

const app = Fastify({ bodyLimit: 4_000_000 });
app.addContentTypeParser(type, { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
app.post('/api/sync', async ({ body }) => String(insert.run([body]).changes));
process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
