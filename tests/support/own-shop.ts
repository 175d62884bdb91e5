// Import this first. It moves the file's Admin SDK to a project of its own on the test emulators:
// an empty shop, with no functions, that no other test sees.
import './stack';
import { unique } from './unique';

const projectId = `demo-own-${unique()}`;
process.env.GCLOUD_PROJECT = projectId;
process.env.FIREBASE_CONFIG = JSON.stringify({
  projectId,
  storageBucket: `${projectId}.appspot.com`,
});
