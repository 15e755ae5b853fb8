// Handlers take MSW from here, so that the guard always runs first.
import './storage-guard';

export { getResponse, http, matchRequestUrl, type HttpHandler } from 'msw';
