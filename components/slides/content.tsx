import { createElement, type ElementType, type ReactNode } from 'react';
import { CodeBlock } from '../lesson/code-block';
import { Client, Fault, Server, Third } from '../lesson/prose';
import { Table } from '../lesson/table';
import type { Content } from './deck';
import { Answers, Question, Verdict } from './question';
import { Address, Agenda, Length, Origin, SlideLink } from './tags';

/** Any other tag is the HTML element of that name. */
const COMPONENTS: Record<string, ElementType> = {
  Agenda,
  Answers,
  Client,
  Fault,
  Length,
  Origin,
  Server,
  Third,
  table: Table,
  // A slide's title is its one `h1`.
  h1: 'h2',
};

function drawOne(node: Content, key: number): ReactNode {
  if (typeof node === 'string') return node;
  if ('check' in node)
    return createElement(node.tag === 'Predict' ? Question : Verdict, { key, check: node.check });
  if ('lines' in node) return <CodeBlock key={key} {...node} />;
  if ('path' in node) return <Address key={key} path={node.path} />;
  if ('src' in node)
    return <img key={key} src={node.src} alt={node.alt} width={node.width} height={node.height} />;
  const children = node.children && draw(node.children);
  if ('href' in node)
    return (
      <SlideLink key={key} to={node.href}>
        {children}
      </SlideLink>
    );
  return createElement(COMPONENTS[node.tag] ?? node.tag, { key, ...node.attributes }, children);
}

/** Draws a slide's body or its notes. */
export function draw(content: Content[]): ReactNode[] {
  return content.map(drawOne);
}
