export { connectRoom, type ConnectRoomOptions, type RoomClient } from './client.ts';
export { fetchStatus, requestRoom, type Connection, type ConnectionState } from './connection.ts';
export { createRoomRoundStore, type RoomRoundOptions, type RoomRoundStore } from './round-store.ts';
export { randomToken } from './token.ts';
