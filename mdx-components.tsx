import type { MDXComponents } from 'mdx/types';
import { DemoFigure, PredictFigure, Try } from '@/app/_site/figures';
import { Source } from '@/app/_site/source';
import { LabFigure, LabLinks } from '@/app/lab/lab-figure';
import { FencedCode } from '@/components/lesson/code';
import { Deeper, Older } from '@/components/lesson/folded';
import { Heading, Subheading } from '@/components/lesson/heading';
import { Client, Fault, Link, Myth, Recap, Server, Spec, Third } from '@/components/lesson/prose';
import { Table } from '@/components/lesson/table';

/** The tags that a lesson can use. */
export function useMDXComponents(): MDXComponents {
  return {
    Demo: DemoFigure,
    Predict: PredictFigure,
    Try,
    Lab: LabFigure,
    Labs: LabLinks,
    Deeper,
    Older,
    Source,
    Client,
    Server,
    Third,
    Fault,
    Myth,
    Recap,
    Spec,
    a: Link,
    h2: Heading,
    h3: Subheading,
    pre: FencedCode,
    table: Table,
  };
}
